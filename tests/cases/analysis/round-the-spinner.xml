<!-- It can be won with light that never meets the back of the spinner. -->
<puzzle format="1" id="round-the-spinner" title="Round the Spinner" requires="brake both-faces">
  <laser x="11" y="9" color="red"/>
  <laser x="16" y="14" angle="270" color="green"/>
  <laser x="21" y="9" angle="180" color="blue"/>
  <laser x="16" y="4" angle="90" color="yellow"/>
  <mirror id="spinner" x="16" y="9" angle="150" length="3.4">
    <motor turn="360" period="10" wire="brake" invert="true"/>
  </mirror>
  <switch id="brake" x="29" y="3" radius="0.6" color="red"/>
  <target x="27.3" y="15.5" radius="1" needs="green"/>
  <target x="3" y="15.5" radius="1" needs="blue"/>
  <target x="3" y="9" radius="1.88" needs="yellow"/>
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
