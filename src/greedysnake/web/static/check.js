// Tells a browser that cannot run the game so. It is in ES5, for those that cannot read boot.js.
(function () {
  try {
    var capable = WebAssembly.instantiate && HTMLDialogElement.prototype.showModal &&
      CanvasRenderingContext2D.prototype.roundRect && document.adoptedStyleSheets.push &&
      CSS.supports("selector(:has(*))") && CSS.supports("height", "1dvh");
  } catch (missing) {}
  if (capable) return;
  var oldest = "Chrome 108, Edge 108, Firefox 121, Safari 16.4 (iOS 16.4)";
  document.body.style.cssText = "padding: 2em; line-height: 1.8; overflow: auto";
  document.body.innerHTML = '<div id="too-old" role="alert">' +
    "<p>This browser is too old for the game, or has WebAssembly turned off. Please use one of these, or a later version.</p><br>" +
    '<p lang="zh-Hans">此浏览器版本过旧，或已禁用 WebAssembly，无法运行游戏。请使用以下浏览器或更新的版本。</p><br>' +
    '<p lang="ja">このブラウザーは古すぎるか、WebAssembly が無効のため、ゲームを実行できません。次のバージョン以降をお使いください。</p><br>' +
    "<p><b>" + oldest + "</b></p></div>";
})();
