<!-- A ring steadies a beam that slides, and a lens steadies a beam that swings. -->
<puzzle format="1" id="steady-on" title="Steady On" ring="terminal" terminal="22,15.5" intro="These motors never stop, and a target needs light that stays." nudge="One beam keeps its heading and the other keeps its source. What forgets each kind of wobble?" requires="lens">
  <laser x="2" y="15.5" color="orange"/>
  <mirror x="8" y="15.5" angle="135" length="2">
    <motor by="2.6,0" seconds="0.2" period="1"/>
  </mirror>
  <laser x="4" y="2" angle="90" color="cyan"/>
  <mirror x="4" y="7.5" angle="41" length="2.4">
    <motor turn="8" seconds="0.2" period="1"/>
  </mirror>
  <wall x="15" y="15" width="0.6" height="6"/>
  <wall x="15" y="1.5" width="0.6" height="3"/>
  <mirror id="mirror" x="22" y="11.5" angle="100" length="4" allow="move rotate" rail="22,4 22,12"/>
  <target x="29.5" y="11.8" radius="0.9" needs="orange"/>
  <target x="24.9" y="2.5" radius="0.9" needs="cyan"/>
  <tray>
    <ring id="ring" radius="1.6"/>
    <lens id="lens" angle="90" length="5" radius="9.5" index="1.8" dispersion="0"/>
  </tray>
  <solution>
    <move piece="ring" x="9.3" y="11.7"/>
    <move piece="lens" x="15" y="7.5"/>
    <move piece="mirror" x="22" y="7.5"/>
    <rotate piece="mirror" angle="150"/>
  </solution>
</puzzle>
