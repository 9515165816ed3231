<!-- Light that grazes a round wall follows it; one colour must be caught on its way back. -->
<puzzle format="1" id="whispering-gallery" title="Whispering Gallery" requires="west east floor"
        nudge="Enter each gallery almost along its wall. One colour can only be caught on the way back up.">
  <zone id="aisle" x="16" y="9" width="7" height="14.5"/>
  <pit x="16" y="9" width="2" height="7"/>
  <laser x="15.5" y="16.8" angle="270" color="orange cyan"/>
  <mirror id="floor" x="15.5" y="1" angle="176" length="3"/>
  <curved-mirror id="west" x="3.404" y="13.596" angle="315" radius="6.5" span="270"/>
  <curved-mirror id="east" x="28.596" y="4.404" angle="135" radius="6.5" span="270"/>
  <repeat count="27" x="8" y="9" turn="10">
    <wall at="6.8@5" angle="5" width="0.35" height="1.05"/>
  </repeat>
  <repeat count="27" x="24" y="9" turn="10">
    <wall at="6.8@185" angle="5" width="0.35" height="1.05"/>
  </repeat>
  <repeat count="12" x="8" y="9" turn="30">
    <wall at="3@0" width="3.6" height="0.5"/>
  </repeat>
  <repeat count="12" x="24" y="9" turn="30">
    <wall at="3@0" width="3.6" height="0.5"/>
  </repeat>
  <wall x="13.5" y="9" width="2" height="0.5"/>
  <wall x="18.5" y="9" width="2" height="0.5"/>
  <target x="13.45" y="10.5" radius="0.8" needs="orange"/>
  <target x="18.55" y="7.5" radius="0.8" needs="cyan"/>
  <tray>
    <splitter id="sorter" angle="90" length="1.8" reflects="orange" allow="rotate" zone="aisle"/>
    <mirror id="catcher" length="1.8" allow="rotate" zone="aisle"/>
  </tray>
  <solution>
    <move piece="sorter" x="15.5" y="3"/>
    <rotate piece="sorter" angle="45"/>
    <move piece="catcher" x="17.5" y="15"/>
    <rotate piece="catcher" angle="41"/>
  </solution>
</puzzle>
