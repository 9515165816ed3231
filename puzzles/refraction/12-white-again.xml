<!-- One opposite prism only stops a fan from spreading; it takes a second to gather it. -->
<puzzle format="1" id="white-again" title="White Again" width="32" height="18" requires="left-prism right-prism dispersion" nudge="One prism can stop the fan from spreading. What would a second one do?">
  <laser x="1.8" y="4" angle="0" color="white"/>
  <prism x="5" y="4" angle="196.5" points="-1.45,-1.2 1.45,-1.2 0,2.3" index="1.65" dispersion="0.08"/>
  <wall x="16.75" y="3.25" width="2.5" height="6.5"/>
  <wall x="16.75" y="16.5" width="2.5" height="3"/>
  <wall x="5" y="16.5" width="10" height="3"/>
  <wall x="2.5" y="13.5" width="5" height="3"/>
  <wall x="27.5" y="16.5" width="9" height="3"/>
  <wall x="30" y="13.5" width="4" height="3"/>
  <target x="28.3" y="4.2" radius="0.6" needs="white"/>
  <tray>
    <prism id="left-prism" angle="0" points="-2.3,-2 2.3,-2 0,3.55" index="1.65" dispersion="0.08" allow="rotate"/>
    <prism id="right-prism" angle="0" points="-2.3,-2 2.3,-2 0,3.55" index="1.65" dispersion="0.08" allow="rotate"/>
  </tray>
  <solution>
    <move piece="left-prism" x="13.5" y="9.7"/>
    <rotate piece="left-prism" angle="16.5"/>
    <move piece="right-prism" x="20" y="9.7"/>
    <rotate piece="right-prism" angle="343.5"/>
  </solution>
</puzzle>
