import sharp from "sharp";

export async function readPixels(image: string | Buffer) {
  const { data, info } = await sharp(image, { limitInputPixels: false })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => data.subarray((y * info.width + x) * 3).toString("hex", 0, 3);
  return { width: info.width, height: info.height, at };
}
