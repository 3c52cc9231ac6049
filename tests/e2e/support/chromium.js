import { chromium } from "playwright-core";

export function launch() {
  return chromium.launch({
    executablePath: process.env.ARCADE_CHROMIUM ?? "/usr/bin/chromium",
    // Compositing in software is several times cheaper than on an emulated GPU.
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"],
  });
}
