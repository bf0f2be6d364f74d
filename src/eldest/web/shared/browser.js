// Tells a browser that is too old so, in its own language. This is no module, and keeps to ES5.

(function () {
  "use strict";
  var able =
    window.HTMLDialogElement &&
    window.structuredClone &&
    Array.prototype.findLast &&
    window.CSS.supports("selector(:has(a))");
  if (able) return;

  var MESSAGE = "shared-old-browser";
  var catalogues = document
    .querySelector('script[src$="browser.js"]')
    .src.replace(/shared\/[^/]*$/, "messages/");

  function tell(language) {
    var request = new XMLHttpRequest();
    request.onloadend = function () {
      var found = new RegExp("^" + MESSAGE + " = (.*)", "m").exec(request.responseText);
      if (!found) return language === "en" || tell("en");
      var note = document.createElement("p");
      note.className = "too-old";
      note.lang = language;
      note.setAttribute("role", "alert");
      note.textContent = found[1];
      // Outside the body, which the page fills afresh if it runs at all.
      document.documentElement.insertBefore(note, document.body);
    };
    request.open("GET", catalogues + language + ".ftl");
    request.send();
  }

  tell(navigator.language.slice(0, 2).toLowerCase());
})();
