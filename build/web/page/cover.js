// The loading screen and its messages. It is written in old JavaScript, so that a browser too old for the rest can say so.
var cover = (function () {
  // The smallest WebAssembly modules that use SIMD, and exceptions.
  var HEADER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  var NEEDED = [[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11], [10, 8, 1, 6, 0, 6, 64, 25, 11, 11]];
  var language = chooseLanguage();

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
    var known = wanted.map(function (name) { return name.split("-")[0]; }).filter(function (name) {
      return WORDS.hasOwnProperty(name);
    });
    return known[0] || "en";
  }

  function isNewEnough() {
    return "DecompressionStream" in window && typeof WebAssembly === "object" && NEEDED.every(function (code) {
      return WebAssembly.validate(new Uint8Array(HEADER.concat(code)));
    });
  }

  var cover = {
    progress: function (share, message) {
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
    lift: function () {
      element("cover").hidden = true;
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
      cover.stop("broken off", function () { location.reload(); });
    };
    cover.progress(0, "loading");
    document.body.appendChild(script);
  } else {
    cover.stop("too old");
  }
  return cover;
})();
