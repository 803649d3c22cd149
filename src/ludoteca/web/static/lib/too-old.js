/** Tells a browser that is older than those in `package.json`. It is in ES5, which any can read. */

(function () {
  // `at` came with Chrome 92 and Safari 15.4, and `toSorted` with Firefox 115.
  var isFirefox = "MozAppearance" in document.documentElement.style;
  var notice = document.getElementById("too-old");
  if (notice && !((isFirefox ? "toSorted" : "at") in Array.prototype)) notice.removeAttribute("hidden");
})();
