fn main() {
    tilefall_wasm_games::offer(&tilefall_host::Kind::ALL.map(tilefall_host::Kind::engine));
}
