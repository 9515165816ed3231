<!-- Colours that run side by side can be sent back through both prisms, and come home white. -->
<puzzle format="1" id="homeward-bound" title="Homeward Bound" width="32" height="18" requires="straightener dispersion double-duty" nudge="Light can retrace its path. What must the colours do for one mirror to face them all?">
  <laser x="1.8" y="14.5" angle="0" color="white"/>
  <splitter x="4.5" y="14.5" angle="45" length="3"/>
  <target x="4.5" y="11" radius="1.2" needs="white"/>
  <prism x="8.3" y="14.5" angle="343.5" points="-1.9,-1.7 1.9,-1.7 0,2.89" index="1.65" dispersion="0.08"/>
  <prism id="straightener" x="19" y="5" angle="30" points="-3,-2.6 3,-2.6 0,4.65" index="1.65" dispersion="0.08" allow="move rotate" rail="19,5 19,13"/>
  <mirror id="back-mirror" x="30" y="7" angle="60" length="6" allow="rotate"/>
  <target x="26" y="15" radius="0.6" needs="green"/>
  <target x="26" y="2" radius="0.6" needs="green"/>
  <wall x="7" y="1.5" width="14" height="3"/>
  <wall x="4.5" y="4.5" width="9" height="3"/>
  <tray>
    <splitter id="sampler" angle="45" length="0.9"/>
  </tray>
  <solution>
    <move piece="straightener" x="19" y="7.2"/>
    <rotate piece="straightener" angle="163.5"/>
    <rotate piece="back-mirror" angle="90"/>
    <move piece="sampler" x="26" y="7.5"/>
  </solution>
</puzzle>
