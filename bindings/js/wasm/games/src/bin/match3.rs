fn main() {
    tilefall_wasm_games::offer(&[&tilefall_host::Engine::MATCH3]);
}
