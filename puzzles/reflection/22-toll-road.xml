<!-- Each switch takes its own colour out of the beam, so no splitter may spend a colour that is due later. -->
<!-- Foothold: only one splitter reflects cyan, and only one reflects violet. -->
<!-- Lure: the violet splitter pays the red booth and the door opens, but then no violet is left for the target. -->
<puzzle format="1" id="toll-road" title="Toll Road" width="24" height="13.5" requires="gate splitter"
        intro="A coloured switch ignores other colours. This door needs all four switches lit."
        nudge="Start from the last booth. Which splitter alone can pay it?">
  <laser x="1.6" y="5.5"/>
  <splitter id="sea" x="5" y="2.2" angle="45" length="2.2" reflects="green cyan blue" allow="move" rail="17.5,2.2 3,2.2 3,5.5 22.5,5.5"/>
  <splitter id="flag" x="8" y="2.2" angle="45" length="2.2" reflects="red yellow blue" allow="move" rail="17.5,2.2 3,2.2 3,5.5 22.5,5.5"/>
  <splitter id="plum" x="11" y="2.2" angle="45" length="2.2" reflects="red violet" allow="move" rail="17.5,2.2 3,2.2 3,5.5 22.5,5.5"/>
  <splitter id="citrus" x="14" y="2.2" angle="45" length="2.2" reflects="orange green" allow="move" rail="17.5,2.2 3,2.2 3,5.5 22.5,5.5"/>
  <splitter id="holly" x="17" y="2.2" angle="45" length="2.2" reflects="red green" allow="move" rail="17.5,2.2 3,2.2 3,5.5 22.5,5.5"/>
  <repeat count="5" x="3.25" y="8.5" step="3.5,0">
    <wall x="0" y="0" width="1.2" height="2"/>
  </repeat>
  <switch id="first" x="5" y="11.8" color="green"/>
  <switch id="second" x="8.5" y="11.8" color="red"/>
  <switch id="third" x="12" y="11.8" color="blue"/>
  <switch id="fourth" x="15.5" y="11.8" color="cyan"/>
  <wall x="19.5" y="2" width="1" height="4"/>
  <wall x="19.5" y="10.25" width="1" height="6.5"/>
  <pit x="19.5" y="5.5" width="1" height="3"/>
  <door id="gate" x="19.5" y="5.5" angle="90" wire="first second third fourth"/>
  <target x="22" y="11.8" radius="0.7" needs="violet"/>
  <solution>
    <move piece="citrus" x="5" y="5.5"/>
    <move piece="holly" x="8.5" y="5.5"/>
    <move piece="flag" x="12" y="5.5"/>
    <move piece="sea" x="15.5" y="5.5"/>
    <move piece="plum" x="22" y="5.5"/>
  </solution>
</puzzle>
