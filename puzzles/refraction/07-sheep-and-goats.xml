<!-- One face is a mirror to shallow beams and a window to steep ones. -->
<puzzle format="1" id="sheep-and-goats" title="Sheep and Goats" width="24" height="13.5" requires="sorter total-internal-reflection" nudge="All four beams must meet the long face from inside. Turn it until just two escape.">
  <laser x="3.3" y="12.1" angle="-24" color="violet"/>
  <laser x="2.6" y="9.6" angle="-8" color="cyan"/>
  <laser x="2.6" y="6.9" angle="8" color="yellow"/>
  <laser x="3.3" y="4.4" angle="24" color="red"/>
  <prism id="sorter" x="17" y="8" angle="45" points="-2,-2 4,-2 -2,4" dispersion="0" allow="move rotate" rail="6,8 17,8"/>
  <target x="22" y="8.1" radius="0.4" needs="red"/>
  <target x="21.5" y="4.1" radius="0.4" needs="yellow"/>
  <target x="14.5" y="2" radius="0.4" needs="cyan"/>
  <target x="16.4" y="2" radius="0.4" needs="violet"/>
  <wall x="19" y="12.75" width="10" height="1.5"/>
  <wall x="22.5" y="11.25" width="3" height="1.5"/>
  <wall x="6" y="0.75" width="12" height="1.5"/>
  <solution>
    <move piece="sorter" x="12" y="8"/>
    <rotate piece="sorter" angle="0"/>
  </solution>
</puzzle>
