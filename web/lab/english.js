// uPlot makes a number format from the browser's language as it loads, and throws if that is "C".
// The Lab writes its numbers in English, so uPlot is shown that. charts.js takes it away again.

Object.defineProperty(navigator, "language", { value: "en", configurable: true });
