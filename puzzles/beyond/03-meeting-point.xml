<!-- One ring must swallow three beams, so it belongs where the three headings that the chamber needs all cross. -->
<puzzle format="1" id="meeting-point" title="Meeting Point" ring="down" down="vault" intro="This ring leads down into the chamber." nudge="Find the headings first. Two of the beams can then cross in only one place." requires="ring">
  <laser x="13" y="2.5" angle="180" color="red"/>
  <laser x="13" y="15.5" angle="180" color="green"/>
  <laser x="15.5" y="16" angle="270" color="violet"/>
  <mirror id="red" x="2.5" y="2.5" angle="135" length="2.4" allow="rotate"/>
  <mirror id="green" x="4" y="15.5" angle="30" length="2.4" allow="rotate"/>
  <mirror id="violet" x="15.5" y="12" angle="30" length="2.4" allow="move rotate" rail="15.5,2 15.5,14"/>
  <chamber id="vault" x="24.5" y="9" width="13" height="15" zoom="2" ring="terminal" terminal="13,16">
    <mirror x="3" y="20.5" angle="35" length="4"/>
    <wall x="9" y="7" width="1" height="14"/>
    <target x="22.5" y="24" radius="1.2" needs="red"/>
    <target x="22.5" y="4.5" radius="1.2" needs="green"/>
    <target x="4.5" y="4.5" radius="1.2" needs="violet"/>
  </chamber>
  <tray>
    <ring id="ring" radius="0.6"/>
  </tray>
  <solution>
    <rotate piece="red" angle="110"/>
    <rotate piece="green" angle="64.8"/>
    <move piece="violet" x="15.5" y="6"/>
    <rotate piece="violet" angle="32.9"/>
    <move piece="ring" x="9.7" y="8.6"/>
  </solution>
</puzzle>
