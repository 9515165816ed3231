<!-- The hinged mirror is wanted half fallen, so its prop must swing out first, by a shot off the mirror while it stands. -->
<puzzle format="1" id="lean-on-me" title="Lean on Me" requires="leaf chock"
        intro="A hinge swings its piece until something stops it."
        nudge="The tall mirror must not fall flat. Use it while it stands to free the arm that will catch it.">
  <laser x="16" y="1.5" angle="153.43" color="violet"/>
  <mirror id="hub" x="7" y="6" angle="30" length="2.4" allow="rotate"/>
  <mirror id="leaf" x="20" y="7" angle="90" length="8">
    <hinge turn="-90" pivot="0,-4"/>
  </mirror>
  <ice id="wedge" x="20.85" y="11"/>
  <wall id="prop" x="29" y="9.7" width="0.5" height="4">
    <hinge turn="90" pivot="0,-2"/>
  </wall>
  <ice id="chock" x="27.9" y="12.4" height="2.8"/>
  <mirror id="back" x="7" y="13" angle="82.5" length="3"/>
  <wall x="5" y="9.5" width="10" height="1"/>
  <wall x="20.5" y="16.25" width="1" height="3.5"/>
  <wall x="25.5" y="16.25" width="1" height="3.5"/>
  <wall x="19.5" y="1.25" width="1" height="2.5"/>
  <laser x="30.5" y="5.5" angle="180" color="green"/>
  <target x="22.5" y="1.9" radius="0.7" needs="green"/>
  <target x="23" y="16.5" radius="0.7" needs="violet" min-intensity="4"/>
  <tray>
    <intensifier id="boost" angle="90" length="2.4"/>
  </tray>
  <solution>
    <move piece="boost" x="9.5" y="5.4"/>
    <rotate piece="hub" angle="84.3"/>
    <wait seconds="3"/>
    <rotate piece="hub" angle="87.6"/>
    <wait seconds="3"/>
    <rotate piece="hub" angle="76.7"/>
  </solution>
</puzzle>
