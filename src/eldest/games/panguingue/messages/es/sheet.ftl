panguingue-sheet-drop = Retirarse
panguingue-sheet-drop-help = Cuesta { $count } fichas, que van al bote.
panguingue-sheet-who-drops = ¿Quién se retira?
panguingue-sheet-dropped = { $name } se retiró
panguingue-sheet-dropped-last = { $name } se retiró, y gana { $winner }
panguingue-sheet-has-dropped = { $name } se retiró de esta mano.
panguingue-sheet-drop-too-late = Hay que retirarse antes de jugar. Abre la primera anotación de esta mano e insértalo antes.
panguingue-sheet-condition = Premio
panguingue-sheet-who-collects = ¿Quién cobra?
panguingue-sheet-chips = Fichas de cada jugador
panguingue-sheet-chips-help = Lo que la combinación añade al máximo que ha valido su tendido.
panguingue-sheet-collected = { $name } cobró { $count } de cada uno
panguingue-sheet-too-rich = El tendido valdría { $worth }, y ninguno vale más de { $most }.
panguingue-sheet-gone-out = Cerrar
panguingue-sheet-who-went-out = ¿Quién cerró?
panguingue-sheet-worth = Todo su tendido vale
panguingue-sheet-worth-help = No lo toques si es justo lo que ya cobró.
panguingue-sheet-went-out = { $name } cerró con un tendido que vale { $worth }
panguingue-sheet-void = Mazo agotado
panguingue-sheet-void-help = La mano se anula: lo pagado se mantiene, y el bote se devuelve.
panguingue-sheet-ran-out = Se acabó el mazo
panguingue-sheet-on-the-tops =
    { $count ->
        [one] { $count } ficha en el bote.
       *[other] { $count } fichas en el bote.
    }
panguingue-sheet-paid-for = Tendidos pagados: { $shares }.
panguingue-count-prompt = Las combinaciones que bajó un jugador.
panguingue-count-in-chips = Son fichas, y las paga cada jugador que sigue en la mano.
panguingue-count-too-many = Un tendido tiene como máximo { $most } cartas, no { $count }.
