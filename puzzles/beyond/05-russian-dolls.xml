<!-- Lasers at three depths share one terminal, so colours mix only by agreeing on a heading, and the outermost one has no choice. -->
<puzzle format="1" id="russian-dolls" title="Russian Dolls" ring="down" down="house" nudge="Red has only one heading. Let it set the long mirror, and work the others out from there." requires="bell long">
  <laser x="2.5" y="16" angle="270" color="red"/>
  <splitter id="red" x="2.5" y="7" angle="135" length="2.4" allow="rotate"/>
  <mirror id="porter" x="2.5" y="2" angle="110" length="2.4" allow="rotate"/>
  <switch id="bell" x="6.5" y="4" radius="0.6" color="red"/>
  <ring x="6" y="14"/>
  <chamber id="house" x="20" y="9" width="22" height="16" zoom="2" ring="down" down="attic">
    <laser x="3" y="2.5" angle="90" color="green"/>
    <splitter id="half" x="3" y="6" angle="20" length="3.6" allow="move rotate" rail="3,5 3,29"/>
    <mirror id="green" x="3" y="27" angle="30" length="3.6" allow="move rotate" rail="3,5 3,29"/>
    <ring x="10" y="25" radius="1.3"/>
    <chamber id="attic" x="28.5" y="16" width="28" height="29" zoom="2" ring="terminal" terminal="8,34">
      <mirror id="long" x="24" y="51" angle="165" length="22" allow="rotate"/>
      <wall x="20" y="30" width="1.5" height="17"/>
      <target x="37" y="10" radius="2.6" needs="red green"/>
      <target x="50" y="30.2" radius="2.6" needs="green blue"/>
      <chamber id="trunk" x="16" y="12" width="28" height="19" zoom="2">
        <laser x="52" y="8" angle="180" color="blue" wire="bell"/>
        <mirror id="blue" x="38" y="8" angle="140" length="10" allow="move rotate" rail="6,8 45,8"/>
        <ring x="36" y="28" radius="4"/>
      </chamber>
    </chamber>
  </chamber>
  <solution>
    <rotate piece="red" angle="166.7"/>
    <rotate piece="porter" angle="148.3"/>
    <move piece="half" x="3" y="11"/>
    <rotate piece="half" angle="76.7"/>
    <move piece="green" x="3" y="18.7"/>
    <rotate piece="green" angle="66"/>
    <rotate piece="long" angle="0"/>
    <move piece="blue" x="13.8" y="8"/>
    <rotate piece="blue" angle="111"/>
  </solution>
</puzzle>
