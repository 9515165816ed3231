<!-- The spinner stops while its own beam is on the brake, so the way to the brake decides the angle at which it stands. -->
<puzzle format="1" id="stop-the-clock" title="Stop the Clock" nudge="Where does red point when green is on its target? Wait for it there, and send it to the switch." requires="brake both-faces">
  <laser x="11" y="9" color="red"/>
  <laser x="16" y="14" angle="270" color="green"/>
  <laser x="21" y="9" angle="180" color="blue"/>
  <laser x="16" y="4" angle="90" color="yellow"/>
  <mirror id="spinner" x="16" y="9" angle="150" length="3.4">
    <motor turn="360" period="10" wire="brake" invert="true"/>
  </mirror>
  <!-- The pit keeps the spinner from being jammed with a spare. -->
  <pit x="16" y="9" points="2@22.5 2@67.5 2@112.5 2@157.5 2@202.5 2@247.5 2@292.5 2@337.5"/>
  <wall x="8" y="9.75" width="0.6" height="8.5"/>
  <wall x="24" y="7" width="0.6" height="6"/>
  <switch id="brake" x="29" y="3" radius="0.6" color="red"/>
  <target x="27.3" y="15.5" radius="1" needs="green"/>
  <target x="3" y="15.5" radius="1" needs="blue"/>
  <target x="3" y="9" radius="1" needs="yellow"/>
  <tray>
    <mirror id="first" length="2.4" allow="rotate"/>
    <mirror id="second" length="2.4" allow="rotate"/>
    <mirror id="third" length="2.4" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="19.8" y="2.4"/>
    <rotate piece="first" angle="152"/>
    <move piece="second" x="12.2" y="15.6"/>
    <rotate piece="second" angle="150.3"/>
    <move piece="third" x="6.5" y="3.5"/>
    <rotate piece="third" angle="166.2"/>
  </solution>
</puzzle>
