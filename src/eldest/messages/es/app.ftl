app-loading = Cargando los juegos
app-downloading = Descargando los juegos, solo esta vez: { NUMBER($done, minimumFractionDigits: 1, maximumFractionDigits: 1) } de { NUMBER($total, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB
app-download-stalled = Los juegos no llegan. Reintentando…
app-starting = Iniciando los juegos…

app-too-old = Este navegador es demasiado antiguo para repartir las cartas. Sí puedes leer las reglas. Para jugar, actualízalo o usa otro.
app-broken = No se pudieron iniciar los juegos. Lo que has jugado está a salvo. Cierra otras pestañas o aplicaciones y vuelve a intentarlo.
app-restarting = Los juegos se detuvieron y se están reiniciando. No se ha perdido nada.
app-not-saved = No se pudo guardar.
app-disk-full = Este dispositivo está lleno. Lo que has jugado está a salvo. Libera espacio y continúa.
app-store-failed = El navegador no puede guardar en este momento. Lo que has jugado está a salvo. Inténtalo dentro de un momento.
app-nothing-kept = Este navegador no deja guardar nada, como pasa en una ventana privada. Puedes jugar, pero todo se perderá al salir de la página.
app-fault = Algo falló en Eldest. Lo que has jugado está a salvo.
app-try-again = Reintentar
app-understood = Entendido

app-this-device = En este dispositivo
app-offline-saving = Eldest se está guardando en este dispositivo, para funcionar sin señal.
app-offline-saved = Eldest está guardado en este dispositivo y funciona sin señal.
app-offline-outdated = Eldest funciona sin señal, y ya hay una versión nueva.
app-offline-impossible = El navegador no guarda Eldest desde esta dirección, así que hace falta señal para abrirlo.
app-install = Para abrirlo como cualquier aplicación, elige «Añadir a pantalla de inicio», «Agregar a Inicio» o «Instalar» en el menú del navegador.
app-kept-here = Tus partidas y hojas de puntos solo se guardan en este dispositivo. Guárdalas en un archivo para tener una copia o pasarlas a otro.
app-may-be-cleared = El navegador puede borrarlas si le falta espacio, o al cerrar una ventana privada.
app-update = Usar la versión nueva
app-update-other-tabs = Cierra primero las demás pestañas de Eldest.

app-export = Guardar todo en un archivo
app-import = Cargar un archivo guardado
app-imported-title = Archivo cargado
app-imported =
    { $count ->
        [0] El archivo no traía ninguna partida ni hoja que no estuviera ya aquí.
        [one] Se añadió o actualizó una partida u hoja de puntos.
       *[other] Se añadieron o actualizaron { $count } partidas y hojas de puntos.
    }
app-imported-differing =
    { $count ->
        [one] Una siguió de forma distinta en cada dispositivo. En este se queda como está.
       *[other] { $count } siguieron de forma distinta en cada dispositivo. En este se quedan como están.
    }
app-import-not-ours = Ese archivo no se hizo con «Guardar todo en un archivo». No se cambió nada.
app-import-damaged = El archivo está dañado o incompleto. No se cambió nada.
app-import-newer = El archivo es de una versión más nueva de Eldest. Actualiza primero esta.
app-import-too-large = El archivo es demasiado grande: el máximo es de { $most } MB.
app-import-not-stored = No se pudo guardar todo el archivo. Libera espacio y vuelve a cargarlo.
