<!-- A prism laid on the back of another makes a clear block, so each spare can either make one corner or rub out
     the opposite one. -->
<!-- Foothold: Cyan meets the back of a prism at once, and only one spare completes it.
     Lure: Cyan can cut down the middle column to its clear target, but the corner at the bottom needs a second of
     that very spare. -->
<puzzle format="1" id="other-halves" title="Other Halves" width="32" height="18" requires="total-internal-reflection double-duty" intro="Two prisms back to back are one clear block." nudge="A beam that meets the back of a prism is spoilt. Which spare would make that prism a square?">
  <sockets id="board" points="
    7,15 11.5,15 16,15 20.5,15 25,15
    7,11 11.5,11 16,11 20.5,11 25,11
    7,7 11.5,7 16,7 20.5,7 25,7
    7,3 11.5,3 16,3 20.5,3 25,3"/>
  <prism x="20.5" y="7" angle="180" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="20.5" y="15" angle="270" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="7" y="15" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="11.5" y="3" angle="90" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="25" y="3" angle="180" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="25" y="15" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="7" y="7" angle="180" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="11.5" y="7" angle="90" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="20.5" y="11" angle="90" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <prism x="25" y="11" angle="270" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0"/>
  <laser x="2.5" y="7" angle="0" color="red"/>
  <laser x="29.5" y="11" angle="180" color="cyan"/>
  <target x="2.5" y="3" radius="0.6" needs="red"/>
  <target x="29.5" y="15" radius="0.6" needs="cyan"/>
  <target x="22.75" y="3" radius="0.45" needs="cyan" clear="true"/>
  <wall x="2.25" y="13.5" width="4.5" height="9"/>
  <wall x="29.75" y="4.5" width="4.5" height="9"/>
  <wall x="0.5" y="4.5" width="1" height="9"/>
  <wall x="31.5" y="13.5" width="1" height="9"/>
  <tray>
    <prism id="south-east-1" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
    <prism id="south-east-2" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
    <prism id="south-west-1" angle="270" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
    <prism id="south-west-2" angle="270" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
    <prism id="north-east" angle="90" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
    <prism id="north-west" angle="180" points="-1.1,-1.1 1.1,-1.1 1.1,1.1" dispersion="0" sockets="board"/>
  </tray>
  <solution>
    <move piece="south-east-1" x="7" y="7"/>
    <move piece="south-east-2" x="11.5" y="11"/>
    <move piece="south-west-1" x="11.5" y="7"/>
    <move piece="south-west-2" x="20.5" y="11"/>
    <move piece="north-east" x="25" y="11"/>
    <move piece="north-west" x="7" y="3"/>
  </solution>
</puzzle>
