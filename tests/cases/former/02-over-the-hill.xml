<!-- A prism bends light toward its base, and a blunt one bends it further than a sharp one. -->
<puzzle format="1" id="over-the-hill" title="Over the Hill" width="29" height="13.5" requires="blunt sharp upturned refraction" intro="Faces that are not parallel turn the beam, toward the thick end of the glass." nudge="Which glass bends the beam enough to level it out? Use that one first.">
  <laser x="2" y="2.5" angle="50" color="orange"/>
  <wall x="5" y="12" width="1" height="3"/>
  <wall x="19" y="12" width="1" height="3"/>
  <wall x="12" y="1.25" width="14" height="2.5"/>
  <wall x="12" y="3.75" width="10" height="2.5"/>
  <wall x="12" y="6" width="6" height="2"/>
  <wall x="12" y="8.15" width="3" height="2.3"/>
  <wall x="12" y="11.6" width="3" height="3.8"/>
  <wall x="25" y="2.6" width="2" height="5.2"/>
  <wall x="25" y="9.65" width="2" height="7.7"/>
  <target x="27.6" y="5.5" radius="0.6" needs="orange"/>
  <tray>
    <prism id="blunt" angle="115" side="3.5" index="1.64" dispersion="0"/>
    <prism id="sharp" angle="345" points="-1.1,-1.4 1.1,-1.4 0,2.2" index="1.81" dispersion="0"/>
    <prism id="upturned" angle="165" points="-1.1,-1.4 1.1,-1.4 0,2.2" index="1.81" dispersion="0"/>
  </tray>
  <solution>
    <move piece="blunt" x="7.9" y="9.2"/>
    <move piece="sharp" x="15.6" y="9.4"/>
    <move piece="upturned" x="21.9" y="5.5"/>
  </solution>
</puzzle>
