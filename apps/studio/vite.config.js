export default {
  // The page works from any folder of any static host.
  base: "./",
  build: { chunkSizeWarningLimit: 2000 },
  worker: { format: "es" },
  test: { include: ["test/*.test.js"] },
};
