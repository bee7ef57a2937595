// The loading screen and its messages. It is written in old JavaScript, so that a browser too old for the rest can say so.
var cover = (function () {
  // The smallest WebAssembly modules that use SIMD, and exceptions.
  var HEADER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var NEEDED = [[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11], [10, 8, 1, 6, 0, 6, 64, 25, 11, 11]];
  // A module with nothing but a section of 8 KB, which Chrome before 115 refuses to compile on the spot.
  var LARGE_HEADER = [0, 97, 115, 109, 1, 0, 0, 0, 0, 128, 64];
  var LARGE_SECTION = 8192;
  var FIRST_CHROME = 115;
  var FIRST_IOS = 1605; // 16.5: the one before miscomputes SIMD
  var PATIENCE = 90000; // milliseconds without progress
  var VERIFY_WITHIN = 30000;
  var language = chooseLanguage();
  var stalling;

  function element(id) {
    return document.getElementById(id);
  }

  function chooseLanguage() {
    var wanted = [].slice.call(navigator.languages || [navigator.language]);
    try {
      wanted.unshift(String(JSON.parse(localStorage.getItem("blackjack/settings.json")).language));
    } catch (noSettings) {
      // The browser's languages decide.
    }
    var known = wanted.map(function (name) { return String(name).split("-")[0]; }).filter(function (name) {
      return WORDS.hasOwnProperty(name);
    });
    return known[0] || "en";
  }

  function hasOldVersion() {
    var agent = navigator.userAgent;
    var chrome = /Chrome\/(\d+)/.exec(agent);
    // An iPad poses as a Mac, and then only Safari's version tells.
    var ipad = navigator.maxTouchPoints > 0 && /Macintosh.*Version\/(\d+)\.(\d+)/.exec(agent);
    var ios = /(?:iPhone|iPad|iPod).*? OS (\d+)_(\d+)/.exec(agent) || ipad;
    if (ios) return 100 * ios[1] + Number(ios[2]) < FIRST_IOS;
    return Boolean(chrome) && chrome[1] < FIRST_CHROME;
  }

  function hasWebAssembly() {
    var large = new Uint8Array(LARGE_HEADER.length + LARGE_SECTION);
    large.set(LARGE_HEADER);
    new WebAssembly.Instance(new WebAssembly.Module(large));
    return Boolean(WebAssembly.instantiateStreaming) && NEEDED.every(function (code) {
      return WebAssembly.validate(new Uint8Array(HEADER.concat(code)));
    });
  }

  function isNewEnough() {
    try {
      var hasParts = typeof DecompressionStream === "function" && typeof OffscreenCanvas === "function";
      return !hasOldVersion() && hasParts && hasWebAssembly();
    } catch (refusal) {
      return false;
    }
  }

  function reload() {
    location.reload();
  }

  // First the service worker fetches again whatever has been damaged in its cache, which may be any other script.
  function tryAgain() {
    cover.progress(0, "loading");
    try {
      var channel = new MessageChannel();
      var timer = setTimeout(reload, VERIFY_WITHIN);
      channel.port1.onmessage = function () {
        clearTimeout(timer);
        reload();
      };
      navigator.serviceWorker.controller.postMessage("verify", [channel.port2]);
    } catch (noWorker) {
      clearTimeout(timer);
      reload();
    }
  }

  // A script that fails as it is loaded cannot say so itself. If the start goes on after all, the message goes.
  function onStrayError(event) {
    var cause = event.reason || event.message;
    if (!element("progress").hidden) cover.stop("error", tryAgain, String(cause));
  }

  var cover = {
    tryAgain: tryAgain,
    words: function (message) {
      return WORDS[chooseLanguage()][message];
    },
    progress: function (share, message) {
      clearTimeout(stalling);
      stalling = setTimeout(function () { cover.stop("stalled", tryAgain); }, PATIENCE);
      element("retry").hidden = true;
      element("play-here").hidden = true;
      element("details").hidden = true;
      element("progress").hidden = false;
      element("progress").setAttribute("aria-valuenow", Math.round(100 * share));
      element("progress").firstChild.style.width = 100 * share + "%";
      cover.say(message);
    },
    say: function (message) {
      if (element("status").textContent !== WORDS[language][message]) {
        element("status").textContent = WORDS[language][message];
      }
    },
    // With `retry`, there is a button for it.
    stop: function (message, retry, details) {
      clearTimeout(stalling);
      language = chooseLanguage();
      cover.say(message);
      element("cover").hidden = false;
      element("stage").setAttribute("inert", "");
      element("progress").hidden = true;
      element("details").hidden = !details;
      element("details").textContent = details || "";
      element("retry").hidden = !retry;
      element("retry").textContent = WORDS[language].retry;
      element("retry").onclick = retry;
    },
    offerToPlayHere: function (message, takeOver) {
      cover.stop(message);
      element("play-here").hidden = false;
      element("play-here").textContent = WORDS[language]["play here"];
      element("play-here").onclick = takeOver;
    },
    lift: function () {
      clearTimeout(stalling);
      element("cover").hidden = true;
      element("progress").hidden = true;
      element("status").textContent = "";
      element("stage").removeAttribute("inert");
    }
  };

  document.documentElement.lang = language;
  element("tagline").textContent = WORDS[language].tagline;
  if (isNewEnough()) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = BUILD.main;
    script.onerror = function () {
      cover.stop("broken off", tryAgain);
    };
    addEventListener("error", onStrayError);
    addEventListener("unhandledrejection", onStrayError);
    cover.progress(0, "loading");
    document.body.appendChild(script);
  } else {
    cover.stop("too old");
  }
  return cover;
})();
