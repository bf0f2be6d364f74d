# The app: Eldest running in the browser alone, with no server. "The games" is what players call its engine.

## Loading

# The name of the progress bar, for a screen reader.
app-loading = Loading the games
app-downloading = Fetching the games, just this once: { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } of { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
app-download-stalled = The games are not coming through. Trying again…
app-starting = Starting the games…

## Trouble

app-too-old = This browser is too old to deal the cards. You can still read the rules. To play, update it or use another.
app-broken = The games could not be started. What you have played is safe. Close some other tabs or apps, and try again.
app-restarting = The games stopped, and are starting again. Nothing is lost.
# Shown beside one of the next two.
app-not-saved = That could not be saved.
app-disk-full = This device is full. What you have played is safe. Free some space, and carry on.
app-store-failed = This browser cannot save just now. What you have played is safe. Try again in a moment.
app-nothing-kept = This browser lets nothing be saved, as in a private window. You can play, but it is lost when you leave this page.
app-fault = Something went wrong in Eldest. What you have played is safe.
app-try-again = Try again
app-understood = OK

## The panel at the foot of the front page

app-this-device = On this device
app-offline-saving = Eldest is being saved on this device, to work without a signal.
app-offline-saved = Eldest is saved on this device, and works without a signal.
app-offline-outdated = Eldest works without a signal, and a new version is ready.
app-offline-impossible = This browser will not save Eldest from this address, so it needs a signal to open.
# Use the words that phones show in your language.
app-install = To open it like any app, choose “Add to Home Screen” or “Install” in your browser’s menu.
app-kept-here = Your matches and score sheets are kept on this device alone. Save them to a file to have a copy, or to move them to another.
app-may-be-cleared = A browser may clear them when it is short of space, or when you close a private window.
app-update = Use the new version
app-update-other-tabs = Close Eldest’s other tabs first.

## One file with everything

app-export = Save everything to a file
app-import = Bring in a saved file
app-imported-title = The file is in
# Matches, score sheets and events are counted together.
app-imported =
    { $count ->
        [0] The file had no match or score sheet that was not here already.
        [one] One match or score sheet was added or brought up to date.
       *[other] { $count } matches and score sheets were added or brought up to date.
    }
app-imported-differing =
    { $count ->
        [one] One went on differently on the two devices. It stays as it is on this one.
       *[other] { $count } went on differently on the two devices. They stay as they are on this one.
    }
# The quoted words are the button app-export.
app-import-not-ours = That file was not made by “Save everything to a file”. Nothing was changed.
app-import-damaged = That file is damaged or cut short. Nothing was changed.
app-import-newer = That file is from a newer version of Eldest. Update this one first.
app-import-too-large = That file is too large: the most is { $most } MB.
app-import-not-stored = Not all of the file could be saved. Free some space, and bring it in again.
