// What Python lacks for pictures in a browser. `base/raster.py` calls these.

import { bytesOf, moduleOf } from "./runtime.js";

const NOTHING = { width: 0, height: 0, data: new Uint8Array() };

/** @param {(path: string) => Uint8Array} fileOf reads a file of Python's */
export function pictures(fileOf) {
  /** @type {any} */
  let resvg;
  /** @type {ImageBitmap | undefined} */
  let sent;

  return {
    async load() {
      const [module, wasm] = await Promise.all([moduleOf("resvg.js"), bytesOf("resvg.wasm")]);
      await module.initWasm(wasm);
      resvg = module;
    },

    /** A browser cannot decode while Python waits, so this comes before the call. @param {Blob} [file] */
    async decode(file) {
      sent?.close();
      sent = file && (await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined));
    },

    /** @param {number} side the most pixels across */
    sentPicture(side) {
      if (!sent) return NOTHING;
      const scale = Math.min(1, side / Math.max(sent.width, sent.height));
      const [width, height] = [sent.width, sent.height].map((length) => Math.max(1, Math.round(length * scale)));
      const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      if (!context) return NOTHING;
      context.imageSmoothingQuality = "high";
      context.drawImage(sent, 0, 0, width, height);
      return context.getImageData(0, 0, width, height);
    },

    /** @param {string} svg @param {number} [side] its longer one, in pixels @param {string} [font] for all its text */
    svgAsPixels(svg, side, font) {
      const held = []; // in WebAssembly's memory, which nothing else frees
      try {
        const options = { dpi: 96, font: { fontBuffers: [] } };
        const measured = new resvg.Resvg(svg, options);
        held.push(measured);
        const longer = measured.width > measured.height ? "width" : "height";
        const fitTo = side ? { mode: longer, value: side } : { mode: "original" };
        const drawing = new resvg.Resvg(svg, { ...options, fitTo, font: { fontBuffers: font ? [fileOf(font)] : [] } });
        held.push(drawing);
        const image = drawing.render();
        held.push(image);
        return { width: image.width, height: image.height, data: image.pixels };
      } catch {
        return NOTHING;
      } finally {
        for (const each of held) each.free();
      }
    },
  };
}
