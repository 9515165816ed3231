<!-- Both latches are needed, but the easy one shuts the only way to the other. -->
<puzzle format="1" id="burning-bridges" title="Burning Bridges" width="24" height="13.5" requires="near far bank"
        intro="A latch stays on for good. A wire with a red sign shuts its door instead."
        nudge="Follow each wire before you light anything. What does the near latch shut?">
  <laser x="12" y="1.5" angle="90" color="orange"/>
  <mirror id="hub" x="12" y="6" angle="10" length="2.4" allow="rotate"/>
  <switch id="near" x="20.5" y="2.5" radius="0.7" latch="true"/>
  <switch id="far" x="3.5" y="2.5" radius="0.7" latch="true"/>
  <wall x="7" y="3.25" width="1" height="6.5"/>
  <wall x="7" y="11.5" width="1" height="4"/>
  <door id="bridge" x="7" y="8" angle="270" wire="near" invert="true"/>
  <mirror id="bank" x="2.5" y="9.5" angle="39" length="3"/>
  <wall x="20.25" y="6" width="7.5" height="1"/>
  <wall x="17" y="11.5" width="1" height="4"/>
  <door id="exit" x="17" y="8" angle="270" wire="near far"/>
  <target x="21.5" y="9.5" radius="0.7" needs="orange"/>
  <solution>
    <rotate piece="hub" angle="124.9"/>
    <wait seconds="1"/>
    <rotate piece="hub" angle="33.8"/>
    <wait seconds="1"/>
    <rotate piece="hub" angle="55.1"/>
  </solution>
</puzzle>
