<!-- All three latches are needed, and each easier one shuts the only way to a harder one. -->
<!-- Foothold: the latch in the loft is the only one that shuts nothing. -->
<!-- Lure: leaving the near latch for last is not enough, since the far one shuts the loft. -->
<puzzle format="1" id="burning-bridges" title="Burning Bridges" width="24" height="13.5" requires="near far loft bank"
        intro="A latch stays on for good. A wire with a red sign shuts its door instead."
        nudge="Follow each wire before you light anything. Which latch shuts nothing?">
  <laser x="12" y="1.5" angle="90" color="orange"/>
  <mirror id="hub" x="12" y="6" angle="10" length="2.4" allow="rotate"/>
  <switch id="near" x="20.5" y="2.5" radius="0.7" latch="true"/>
  <switch id="far" x="3.5" y="2.5" radius="0.7" latch="true"/>
  <switch id="loft" x="12" y="11.8" radius="0.7" latch="true"/>
  <wall x="7" y="3.25" width="1" height="6.5"/>
  <wall x="11.5" y="9.75" width="10" height="0.5"/>
  <wall x="7" y="13" width="1" height="1"/>
  <door id="hatch" x="7" y="11.25" angle="270" width="2.5" wire="far" invert="true"/>
  <door id="bridge" x="7" y="8" angle="270" wire="near" invert="true"/>
  <mirror id="bank" x="2.5" y="9.5" angle="120" length="3" allow="rotate"/>
  <wall x="20.25" y="6" width="7.5" height="1"/>
  <wall x="17" y="11.5" width="1" height="4"/>
  <door id="exit" x="17" y="8" angle="270" wire="near far loft"/>
  <target x="21.5" y="9.5" radius="0.7" needs="orange"/>
  <solution>
    <rotate piece="hub" angle="124.9"/>
    <rotate piece="bank" angle="86.7"/>
    <wait seconds="1"/>
    <rotate piece="bank" angle="39"/>
    <wait seconds="1"/>
    <rotate piece="hub" angle="33.8"/>
    <wait seconds="1"/>
    <rotate piece="hub" angle="55.1"/>
  </solution>
</puzzle>
