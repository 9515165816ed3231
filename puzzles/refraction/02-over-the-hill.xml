<!-- A prism bends light toward its base, and one blunt prism bends it as far as two sharp ones. -->
<!-- Foothold: each beam must turn from climbing to falling, and cyan would have to do that inside the hill. -->
<!-- Lure: the two sharp prisms take orange through the tunnel just as well, but then the blunt one is no use to cyan. -->
<puzzle format="1" id="over-the-hill" title="Over the Hill" height="16" requires="blunt left-sharp right-sharp refraction"
        intro="Faces that are not parallel turn the beam, toward the thick end of the glass."
        nudge="Try each prism in a beam. Which of the beams has room to turn all at once?">
  <laser x="2" y="4" angle="35" color="orange"/>
  <laser x="28.5" y="2" angle="145" color="cyan"/>
  <target x="30" y="4" radius="0.7" needs="orange"/>
  <target x="3.5" y="2" radius="0.7" needs="cyan"/>
  <wall x="16" y="0.75" width="19" height="1.5"/>
  <wall x="16" y="2.25" width="15" height="1.5"/>
  <wall x="16" y="4.1" width="9" height="2.2"/>
  <wall x="16" y="7.55" width="7" height="1.5"/>
  <wall x="16" y="9.05" width="4.6" height="1.5"/>
  <wall x="16" y="10.5" width="2.2" height="1.4"/>
  <tray>
    <prism id="blunt" angle="90" side="3.6" index="1.81" dispersion="0"/>
    <prism id="left-sharp" points="-1.15,-1.2 1.15,-1.2 0,2.3" index="1.81" dispersion="0"/>
    <prism id="right-sharp" points="-1.15,-1.2 1.15,-1.2 0,2.3" index="1.81" dispersion="0"/>
  </tray>
  <solution>
    <move piece="blunt" x="16" y="12.7"/>
    <move piece="left-sharp" x="9.2" y="5.7"/>
    <move piece="right-sharp" x="22.8" y="5.7"/>
  </solution>
</puzzle>
