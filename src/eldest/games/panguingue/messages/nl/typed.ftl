panguingue-typed-drop = ik stop
panguingue-typed-stay = ik blijf, blijf
panguingue-typed-take = neem, ik neem
panguingue-typed-force = dwing, ik dwing
panguingue-typed-meld = leg uit, uitleggen, leg aan
