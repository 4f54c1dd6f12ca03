// Starts the client, or says why it cannot. This file alone is written for any browser at all.

(function () {
  var TOO_OLD = "This browser is too old for Canasta Daily. Please update it.";
  var FOR_IPHONES = " An iPhone or iPad needs iOS 15.4 or later.";

  /** @param {string} text */
  function say(text) {
    var message = document.createElement("h1");
    message.className = "cannot-start";
    message.textContent = text;
    var main = document.querySelector("main");
    if (main) main.appendChild(message);
  }

  /**
   * A new release is fetched whole in the background. A page that is open goes on with the old one
   * until the player comes home. This is here so that a broken main.js can be replaced too.
   * @param {ServiceWorkerContainer} workers
   */
  function keepOnDevice(workers) {
    var loadedUnder = workers.controller;
    workers.addEventListener("controllerchange", function () {
      // If nothing is on show yet, the page may have been given files of both releases.
      if (loadedUnder && !document.querySelector("main > div")) location.reload();
      loadedUnder = loadedUnder || workers.controller;
    });
    addEventListener("hashchange", function () {
      var isHome = location.hash.length <= "#/".length;
      if (isHome && workers.controller !== loadedUnder) location.reload();
    });
    workers.register("/service-worker.js").then(function (registration) {
      // An installed app can stay open for weeks.
      document.addEventListener("visibilitychange", function () {
        if (registration && !document.hidden) registration.update().catch(ignore);
      });
    }, ignore);
  }

  /** Without its worker, the client still works while there is a connection. */
  function ignore() {}

  // These came with Safari 15.4, Chrome 98 and Firefox 104.
  if (!("HTMLDialogElement" in window && "structuredClone" in window && "findLast" in [])) {
    return say(TOO_OLD + FOR_IPHONES);
  }
  if ("serviceWorker" in navigator) keepOnDevice(navigator.serviceWorker);
  var script = document.createElement("script");
  script.type = "module";
  script.src = "/static/main.js";
  script.onerror = function () {
    say("Canasta Daily could not be loaded. Check the connection and reload the page.");
  };
  document.head.appendChild(script);
})();
