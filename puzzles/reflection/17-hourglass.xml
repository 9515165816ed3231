<!-- Beams that pass either side of a black hole bend towards each other; a second hole undoes it. -->
<puzzle format="1" id="hourglass" title="Hourglass" requires="black-hole"
        intro="A black hole bends light. The closer the pass, the sharper the turn."
        nudge="Let one hole pinch the beams through the gap. The other must sit between them as they part.">
  <laser x="2" y="11.5" color="orange"/>
  <laser x="2" y="6.5" color="cyan"/>
  <wall x="15" y="13.9" width="1" height="8.2"/>
  <wall x="15" y="4.1" width="1" height="8.2"/>
  <wall x="26" y="14" width="1" height="8"/>
  <wall x="26" y="4" width="1" height="8"/>
  <black-hole id="near" x="4" y="9" radius="0.5" reach="4" pull="0.2" allow="move" rail="4,9 13,9"/>
  <black-hole id="far" x="20" y="3.5" radius="0.5" reach="3.5" pull="0.4" allow="move"/>
  <target x="30" y="11.4" radius="0.8" needs="orange"/>
  <target x="30" y="6.6" radius="0.8" needs="cyan"/>
  <solution>
    <move piece="near" x="9.2" y="9"/>
    <move piece="far" x="21" y="9"/>
  </solution>
</puzzle>
