// Looks at the page and plays it as a person would: by its pixels and words, with real input.
export const PATIENCE_MS = 120_000;

// The hue of each of the first six tile colours, in degrees.
const HUES = { red: 348, blue: 208, green: 143, yellow: 45, purple: 269, orange: 24 };

// The tile colour of some pixels, or null where they are too dark for a tile.
function colourOf([red, green, blue]) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most < 130 || most - least < 50) return null;
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const gap = (name) => Math.abs(((HUES[name] - degrees + 540) % 360) - 180);
  return Object.keys(HUES).sort((a, b) => gap(a) - gap(b))[0];
}

// The groups of one colour in rows of colours, the largest first, each as its cells.
export function groupsIn(rows) {
  const [left, groups] = [rows.map((row) => [...row]), []];
  const take = (x, y, colour) => {
    if (!colour || left[y]?.[x] !== colour) return [];
    left[y][x] = null;
    return [[x, y], ...take(x + 1, y, colour), ...take(x - 1, y, colour), ...take(x, y + 1, colour), ...take(x, y - 1, colour)];
  };
  rows.forEach((row, y) => row.forEach((colour, x) => groups.push(take(x, y, colour))));
  return groups.filter((group) => group.length).sort((a, b) => b.length - a.length);
}

// A long path through tiles of one colour.
export function pathIn(rows) {
  const extend = (path) => {
    const [x, y] = path.at(-1);
    const isFree = ([a, b]) => rows[b]?.[a] === rows[y][x] && !path.some(([c, d]) => a === c && b === d);
    const next = [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]].find(isFree);
    return next ? extend([...path, next]) : path;
  };
  return groupsIn(rows).flat().map((cell) => extend([cell])).sort((a, b) => b.length - a.length)[0];
}

// Every swap of two neighbours that lines up three.
export function swapsIn(rows) {
  const cells = rows.flatMap((row, y) => row.map((_, x) => [x, y]));
  const linesUp = ([[x, y], [a, b]]) => {
    const at = (c, d) => (c === x && d === y ? rows[b][a] : c === a && d === b ? rows[y][x] : rows[d]?.[c]);
    const starts = ([c, d], dx, dy) => at(c, d) && [1, 2].every((n) => at(c + n * dx, d + n * dy) === at(c, d));
    return rows[y][x] && rows[b]?.[a] && cells.some((cell) => starts(cell, 1, 0) || starts(cell, 0, 1));
  };
  return cells.flatMap(([x, y]) => [[[x, y], [x + 1, y]], [[x, y], [x, y + 1]]]).filter(linesUp);
}

// The cells that a move in the library's notation names.
export function cellsOf(move) {
  return [...move.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

export class Player {
  errors = [];

  constructor(page, device, isStepped) {
    Object.assign(this, { page, device, isStepped });
  }

  async started() {
    if (this.isStepped) await this.page.waitForFunction(() => isWaitingForFrame(), null, { polling: 50 });
    await this.frame();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  // Lets one frame pass, which takes `ms` if frames are stepped.
  async frame(ms = 0) {
    if (this.isStepped) return this.page.evaluate((ms) => runFrame(ms), ms);
    const count = await this.page.evaluate(() => arcade.frames);
    await this.page.waitForFunction((count) => arcade.frames > count, count);
  }

  async wait(ms) {
    for (let left = ms; left > 0; left -= 250) await this.frame(Math.min(left, 250));
  }

  async screenshot(options) {
    if (this.isStepped) await this.page.evaluate(() => runFrame(0, true));
    return this.page.screenshot(options);
  }

  async places() {
    return JSON.parse(await this.page.evaluate(() => arcade.places));
  }

  // All the words that are drawn.
  async reads() {
    return (await this.places()).text.map(([line]) => line).join(" ");
  }

  // What a screen reader would say.
  spoken() {
    return this.page.evaluate(() => document.getElementById("spoken").textContent);
  }

  // Lets time pass until the page shows these words, or speaks them.
  async until(pattern, sense = "reads") {
    for (let frames = 0; frames < 600 && !this.errors.length; frames++) {
      const match = (await this[sense]()).match(pattern);
      if (match) return match;
      await this.frame(250);
    }
    throw new Error(`waited for ${pattern}, but the page has "${await this[sense]()}" ${this.errors}`);
  }

  // The number that is shown under a label.
  async number(label) {
    return Number((await this.until(new RegExp(`${label} (-?\\d+)`)))[1]);
  }

  // Lets the board come to rest, and tells how many moves the game has taken.
  async played() {
    await this.wait(4000);
    return Number((await this.until(/Played: (\d+)/, "spoken"))[1]);
  }

  async pixel([column, row]) {
    const [origin, step] = (await this.places()).board;
    return [origin[0] + column * step[0], origin[1] + row * step[1]];
  }

  // The mean red, green and blue that are drawn now around these columns and rows, in squares that
  // are `width` cells wide. Frames must be stepped.
  means(points, width) {
    return this.page.evaluate(([points, width]) => {
      runFrame(0, true);
      const [[x, y], [dx, dy]] = JSON.parse(arcade.places).board;
      const [scale, side] = [canvas.width / canvas.clientWidth, Math.round((width * dx * canvas.width) / canvas.clientWidth)];
      return points.map(([column, row]) => {
        const [data, mean] = [new Uint8Array(4 * side * side), [0, 0, 0, 0]];
        const [left, bottom] = [(x + column * dx) * scale - side / 2, canvas.height - (y + row * dy) * scale - side / 2];
        gl.readPixels(left, bottom, side, side, gl.RGBA, gl.UNSIGNED_BYTE, data);
        data.forEach((value, index) => (mean[index % 4] += value / side ** 2));
        return mean;
      });
    }, [points, width]);
  }

  // The colours of the tiles there.
  async colours(points) {
    return (await this.means(points, 0.4)).map(colourOf);
  }

  // The colour in each cell of a board of squares.
  async board() {
    const [, , width, height] = (await this.places()).board[2];
    const all = await this.colours(Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]));
    return Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
  }

  // Where the bubble shooter's cannon and its next bubble are.
  async launcher() {
    const [left, top, width, height] = (await this.places()).board[2];
    const cannon = [left + width / 2, top + height - 1.9];
    return { cannon, next: [cannon[0] - 2.5, cannon[1] + 1] };
  }

  async tapPixel([x, y]) {
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frame();
  }

  async tap(point) {
    await this.tapPixel(await this.pixel(point));
  }

  // Presses on the first point and moves through the others. `held` runs before it lets go.
  async drag(points, held) {
    const [first, ...rest] = await Promise.all(points.map((point) => this.pixel(point)));
    const { mouse } = this.page;
    const touches = this.device.hasTouch && (this.touches ??= await this.page.context().newCDPSession(this.page));
    const touch = (type, ...at) => touches.send("Input.dispatchTouchEvent", { type, touchPoints: at.map(([x, y]) => ({ x, y })) });
    await (touches ? touch("touchStart", first) : mouse.move(...first).then(() => mouse.down()));
    for (const at of rest) await (touches ? touch("touchMove", at) : mouse.move(...at));
    if (held) await this.frame().then(held);
    await (touches ? touch("touchEnd") : mouse.up());
    await this.frame();
  }

  // Sends one touch event. Each of `fingers` is a point, and its index names the finger.
  async touch(type, ...fingers) {
    this.touches ??= await this.page.context().newCDPSession(this.page);
    const pixels = await Promise.all(fingers.map((point) => this.pixel(point)));
    await this.touches.send("Input.dispatchTouchEvent", { type, touchPoints: pixels.map(([x, y], id) => ({ x, y, id })) });
    await this.frame();
  }

  // What the arcade has stored under a name.
  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(`tilefall-arcade/${name}`), name);
  }

  store(name, text) {
    return this.page.evaluate(([name, text]) => localStorage.setItem(`tilefall-arcade/${name}`, text), [name, text]);
  }

  // Presses a button as soon as it works, and then takes a moment to look.
  async press(label) {
    for (let frames = 0; frames < 100 && !(await this.places()).buttons[label]; frames++) await this.frame(250);
    const { buttons } = await this.places();
    if (!buttons[label]) throw new Error(`no button "${label}" among ${Object.keys(buttons)}`);
    await this.tapPixel(buttons[label]);
    await this.wait(310);
  }

  async key(name) {
    await this.page.keyboard.press(name);
    await this.frame();
  }

  // From the menu to a level's board.
  async enter(game, level) {
    for (const label of [game, level, "Play"]) await this.press(label);
  }

  async leave() {
    for (const label of ["Levels", "Menu"]) await this.press(label);
  }

  async hint() {
    await this.key("h");
    return (await this.until(/Hint: (\S+?)(\. |$)/, "spoken"))[1];
  }

  // Makes a move that is given in the library's notation, and does not wait for it.
  async make(move) {
    const cells = cellsOf(move);
    if (cells.length) return cells.length > 1 ? this.drag(cells) : this.tap(cells[0]);
    if (move === "swap") return this.key("s");
    if (/\d/.test(move)) {
      const [[x, y], angle] = [(await this.launcher()).cannon, (Number(move) * Math.PI) / 180];
      return this.tap([x + 3.8 * Math.sin(angle), y - (3.8 * Math.cos(angle)) / 0.866]);
    }
    return this.key({ u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" }[move[0].toLowerCase()]);
  }
}
