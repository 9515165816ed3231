<!-- The ice cools between pulses, so each pulse must lap the intensifier twice before the shutter can run. -->
<puzzle format="1" id="winding-up" title="Winding Up" ring="terminal" terminal="12,12" nudge="The ice cools between pulses, so the beam must be hotter. Can it pass the same way twice?" requires="ice">
  <chamber id="works" x="5.5" y="9" width="9" height="16" zoom="2">
    <laser x="3" y="3" angle="90" color="red violet" period="2" pulse="1.2"/>
    <mirror id="inner" x="3" y="24" angle="20" length="3.2" allow="move rotate" rail="3,6 3,28"/>
    <ring x="14" y="17" radius="1.2"/>
  </chamber>
  <intensifier x="15" y="12" angle="90" length="4"/>
  <ring id="lap" x="24.5" y="12.5"/>
  <wall x="18.5" y="7.5" width="17" height="0.6"/>
  <wall x="31" y="7.5" width="2" height="0.6"/>
  <ice x="25.2" y="8.7" melts="3.6" cools="0.8"/>
  <wall id="shutter" x="28.3" y="8.3" width="4.4" height="0.8">
    <motor by="-5,0" seconds="0.25" period="3"/>
  </wall>
  <mirror x="28.5" y="5.5" angle="62.5" length="3.6"/>
  <prism x="24.2" y="2.9" angle="277" side="3" dispersion="0.06"/>
  <target x="13" y="2.1" radius="0.85" needs="red"/>
  <target x="13" y="5.4" radius="0.85" needs="violet"/>
  <tray>
    <mirror id="spare" length="3" allow="rotate"/>
  </tray>
  <solution>
    <move piece="inner" x="3" y="13"/>
    <rotate piece="inner" angle="55"/>
    <move piece="spare" x="18" y="14.2"/>
    <rotate piece="spare" angle="2.9"/>
    <wait seconds="4"/>
    <move piece="inner" x="3" y="14.7"/>
    <rotate piece="inner" angle="51"/>
    <move piece="spare" x="28.5" y="15.5"/>
    <rotate piece="spare" angle="141"/>
  </solution>
</puzzle>
