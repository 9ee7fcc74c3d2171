import karat from "karat-engine/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [karat({ assets: "assets" })] });
