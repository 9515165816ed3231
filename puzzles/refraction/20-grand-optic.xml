<!-- The great dish gathers every level beam to one point, and only there can one intensifier serve all seven colours and green twice over. -->
<!-- Foothold: whatever runs level into the dish reaches the target, and only the sieve can send light to the fixed prism. -->
<!-- Lure: the intensifier in front of the laser melts the ice and doubles everything, but green has given half to the switch. -->
<puzzle format="1" id="grand-optic" title="The Grand Optic" width="40" height="22" requires="dish total-internal-reflection dispersion door ice"
        intro="The great dish brings every level beam to its target. Give it all seven colours, twice as bright."
        nudge="Green pays for the door, so it must be doubled twice. Where else do all the colours meet?">
  <laser x="2.5" y="13.6" angle="26"/>
  <prism id="sieve" x="12" y="18.25" angle="26" points="-1.5,-1.5 1.5,-1.5 -1.5,1.5" index="1.465" dispersion="0.12" allow="move" rail="5,14.84 12,18.25"/>
  <splitter id="picker" x="10.6" y="11" angle="148" length="2.4" reflects="green" allow="move" rail="9.4,13.46 10.6,11"/>
  <lens id="lens" x="20.5" y="11" angle="90" length="5" radius="18" index="1.8" dispersion="0" allow="move" rail="20.5,3 20.5,19"/>
  <ball id="ball" x="20.5" y="19" radius="2.2" index="1.2" dispersion="0" allow="move" rail="20.5,3 20.5,19"/>
  <prism id="spreader" x="13.6" y="7.2" angle="238" side="4" index="1.645" dispersion="0.1"/>
  <switch id="key" x="15" y="20.3" radius="0.8" color="green"/>
  <pit x="24" y="16.3" width="1" height="5"/>
  <door x="24" y="16.3" angle="270" width="5" wire="key"/>
  <ice x="24" y="5.7" width="1.2" height="5"/>
  <filter x="25" y="16.3" angle="90" length="5" passes="red orange yellow"/>
  <filter x="25" y="11" angle="90" length="5.6" passes="green"/>
  <filter x="25" y="5.7" angle="90" length="5" passes="cyan blue violet"/>
  <wall x="24.3" y="20.4" width="1.8" height="3.2"/>
  <wall x="24.3" y="1.6" width="1.8" height="3.2"/>
  <wall x="30.1" y="21.25" width="9.8" height="1.5"/>
  <wall x="30.1" y="0.75" width="9.8" height="1.5"/>
  <wall x="37.5" y="20.8" width="5" height="2.4"/>
  <wall x="37.5" y="1.2" width="5" height="2.4"/>
  <wall x="39.5" y="11" width="1" height="17.2"/>
  <wall x="3.5" y="21" width="7" height="2"/>
  <wall x="1.5" y="18.5" width="3" height="3"/>
  <wall x="8" y="1" width="16" height="2"/>
  <wall x="4.5" y="3.5" width="9" height="3"/>
  <wall x="2.5" y="6.5" width="5" height="3"/>
  <curved-mirror id="dish" x="38.5" y="11" angle="180" radius="22" span="44"/>
  <target x="27.9" y="11" radius="0.9" needs="white" min-intensity="2"/>
  <tray>
    <splitter id="toll" angle="45" length="2.2"/>
    <intensifier id="boost" angle="90" length="5.2"/>
  </tray>
  <solution>
    <move piece="sieve" x="8" y="16.3"/>
    <move piece="picker" x="9.77" y="12.7"/>
    <move piece="toll" x="15" y="12.7"/>
    <move piece="ball" x="20.5" y="6.2"/>
    <move piece="lens" x="20.5" y="16.3"/>
    <move piece="boost" x="4" y="14.3"/>
    <wait seconds="3"/>
    <move piece="boost" x="29.8" y="11.3"/>
  </solution>
</puzzle>
