<!-- Each leaking cell empties before the other can fill, so one mirror must fill both at once. -->
<puzzle format="1" id="leaky-buckets" title="Leaky Buckets" requires="store west east both-faces"
        intro="Light fills a cell. Once full, it stays on until it is empty. Some cells leak."
        nudge="Fill the cell that holds first. Then find the spot where each face has a beam.">
  <laser x="2" y="11" color="orange"/>
  <laser id="second" x="16" y="16.5" angle="270" color="blue" wire="store"/>
  <mirror id="ladle" x="7" y="11" angle="100" length="2.4" allow="move rotate" rail="5,11 22,11"/>
  <cell id="store" x="5" y="16" radius="0.8" color="orange" seconds="2"/>
  <cell id="west" x="8" y="3" radius="0.8" color="orange" seconds="7" drain="6"/>
  <cell id="east" x="24" y="3" radius="0.8" color="blue" seconds="7" drain="6"/>
  <wall x="8.5" y="15.75" width="1" height="4.5"/>
  <wall x="4.5" y="7.5" width="9" height="1"/>
  <wall x="28.5" y="13.5" width="7" height="1"/>
  <wall x="28.5" y="8.5" width="7" height="1"/>
  <door x="25.5" y="11" angle="90" width="4" wire="east"/>
  <wall x="13.5" y="3" width="1" height="6"/>
  <wall x="18.5" y="3" width="1" height="6"/>
  <door x="16" y="5.5" width="4" wire="west"/>
  <target x="29" y="11" radius="0.9" needs="blue"/>
  <target x="16" y="2.8" radius="0.9" needs="orange"/>
  <solution>
    <rotate piece="ladle" angle="55.9"/>
    <wait seconds="3"/>
    <move piece="ladle" x="16" y="11"/>
    <rotate piece="ladle" angle="112.5"/>
    <wait seconds="8"/>
    <rotate piece="ladle" angle="135"/>
  </solution>
</puzzle>
