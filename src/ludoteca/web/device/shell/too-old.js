/** Tells a browser that cannot run the web edition. It is in ES5, which any can read. */

(function () {
  // `toSorted` came with Firefox 115, `DecompressionStream` with Safari 16.4, and nested styles with Chrome 112.
  var isChrome = "chrome" in window;
  var isNew = "toSorted" in Array.prototype && "DecompressionStream" in window && "WebAssembly" in window;
  var notice = document.getElementById("too-old");
  if (notice && !(isNew && (!isChrome || CSS.supports("selector(&)")))) notice.removeAttribute("hidden");
})();
