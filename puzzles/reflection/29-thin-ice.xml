<!-- One block of ice is the spring's catch and the other is its stop: the straight shot melts the wrong one. -->
<puzzle format="1" id="thin-ice" title="Thin Ice" requires="catch both-faces"
        intro="A spring pulls its piece along until something stops it."
        nudge="Where must the sprung mirror come to rest, and what will hold it there?">
  <zone id="yard" x="9" y="3" width="10" height="4"/>
  <laser x="4" y="16.5" angle="270" color="red"/>
  <intensifier x="4" y="14" length="2.4"/>
  <mirror id="hub" x="4" y="10" angle="30" length="2.4" allow="rotate"/>
  <mirror id="blade" x="16" y="16" angle="90" length="3">
    <spring by="0,-14"/>
  </mirror>
  <ice id="catch" x="16" y="13.7"/>
  <ice id="stop" x="16" y="6.7"/>
  <mirror id="relay" x="27" y="14" angle="20" length="3" allow="rotate"/>
  <wall x="27.5" y="9" width="9" height="1"/>
  <wall x="18.5" y="1.75" width="1" height="3.5"/>
  <target x="28" y="3.5" radius="0.9" needs="red"/>
  <laser x="2" y="2.5" color="cyan"/>
  <wall x="9.4" y="13.8" angle="135" width="4" height="0.5"/>
  <wall x="11.4" y="15.8" angle="135" width="4" height="0.5"/>
  <target x="9.2" y="16" radius="0.7" needs="cyan"/>
  <tray>
    <mirror id="spare" angle="90" length="2.4" allow="rotate" zone="yard"/>
  </tray>
  <solution>
    <rotate piece="hub" angle="143.6"/>
    <wait seconds="3"/>
    <rotate piece="hub" angle="139.9"/>
    <rotate piece="relay" angle="107.2"/>
    <move piece="spare" x="9.5" y="2.5"/>
    <rotate piece="spare" angle="22.8"/>
  </solution>
</puzzle>
