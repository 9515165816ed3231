<!-- Four beams can all learn each other's colours in four meetings, if they pair off and then change partners. Joins Shares and Mirrors. -->
<!-- Foothold: Each target wants a quarter of every colour, so no light can be spilt: every splitter takes two beams and both of its halves are used. The last two stand where the targets' lines cross.
     Lure: The beams already cross four times. A splitter on every crossing lights two targets, but the first meeting wastes one, and the other two beams each lack one laser's light. -->
<puzzle format="1" id="gossip" title="Gossip" width="32" height="18" requires="double-duty" nudge="Nothing may be spilt, and no beam should hear the same news twice. Not every crossing is worth a meeting.">
  <laser x="2.5" y="15.06" angle="330" color="red orange"/>
  <laser x="2.5" y="11.02" angle="330" color="yellow"/>
  <laser x="2.5" y="6.98" angle="30" color="green cyan"/>
  <laser x="2.5" y="2.94" angle="30" color="blue violet"/>
  <target x="24.5" y="15.64" radius="0.7" needs="white" min-intensity="0.25"/>
  <target x="24.5" y="2.36" radius="0.7" needs="white" min-intensity="0.25"/>
  <target x="29.5" y="11.6" radius="0.7" needs="white" min-intensity="0.25"/>
  <target x="29.5" y="6.4" radius="0.7" needs="white" min-intensity="0.25"/>
  <wall x="13.75" y="17.25" width="15.5" height="1.5"/>
  <wall x="13.75" y="0.75" width="15.5" height="1.5"/>
  <wall x="29.78" y="17.59" angle="149.7" width="7" height="3.1"/>
  <wall x="29.78" y="0.41" angle="30.3" width="7" height="3.1"/>
  <wall x="32" y="9" angle="45" width="3.6" height="3.6"/>
  <tray>
    <splitter id="first" length="2.2"/>
    <splitter id="second" length="2.2"/>
    <splitter id="third" length="2.2"/>
    <splitter id="fourth" length="2.2"/>
    <mirror id="upper" length="2.2"/>
    <mirror id="lower" length="2.2"/>
  </tray>
  <solution>
    <move piece="first" x="9.5" y="11.02"/>
    <move piece="second" x="9.5" y="6.98"/>
    <move piece="third" x="13" y="9"/>
    <move piece="fourth" x="25" y="9"/>
    <move piece="upper" x="15.5" y="14.48"/>
    <move piece="lower" x="15.5" y="3.52"/>
  </solution>
</puzzle>
