<!-- A switch holds its door only while it is lit, so the beam has to be shared. -->
<puzzle format="1" id="foot-in-the-door" title="Foot in the Door" width="24" height="13.5" requires="door share"
        intro="A door stays open while its switch is lit."
        nudge="Half of the beam can stay on the switch while the other half goes through.">
  <laser x="2" y="2.5" color="green"/>
  <mirror id="aim" x="13" y="2.5" angle="100" length="2.4" allow="rotate"/>
  <wall x="2.75" y="7.5" width="5.5" height="1"/>
  <wall x="8.6" y="7.5" width="2.8" height="1"/>
  <wall x="9.5" y="10.75" width="1" height="5.5"/>
  <switch id="key" x="4" y="11.3" radius="0.7"/>
  <wall x="17" y="2.62" width="1" height="5.25"/>
  <wall x="17" y="10.88" width="1" height="5.25"/>
  <door id="door" x="17" y="6.75" angle="90" wire="key"/>
  <target x="21.3" y="11.3" radius="0.7" needs="green"/>
  <tray>
    <splitter id="share" angle="90" length="2.2" allow="rotate"/>
  </tray>
  <solution>
    <move piece="share" x="9.3" y="2.5"/>
    <rotate piece="share" angle="60.5"/>
    <rotate piece="aim" angle="23.3"/>
  </solution>
</puzzle>
