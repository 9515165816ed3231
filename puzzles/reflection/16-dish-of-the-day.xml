<!-- A hollow mirror gathers parallel beams at one distance only, and a flat mirror in their gap folds that distance round a corner, as in Newton's telescope. -->
<!-- Foothold: the target can be seen only from straight above, so the flat mirror belongs over the well. -->
<!-- Lure: with the colours meeting on the flat mirror, they have parted again by the time that they reach the target. -->
<puzzle format="1" id="dish-of-the-day" title="Dish of the Day" width="26" height="14.5" requires="dish flat double-duty"
        intro="A curved mirror gathers light. White is all seven colours together."
        nudge="Watch where the colours cross. Catch them with the flat mirror before they do, and turn them down the well.">
  <laser x="2" y="12.4" color="red"/>
  <laser x="2" y="11.8" color="orange"/>
  <laser x="2" y="11.2" color="yellow"/>
  <laser x="2" y="10.6" color="green"/>
  <laser x="2" y="6.8" color="cyan"/>
  <laser x="2" y="6.2" color="blue"/>
  <laser x="2" y="5.6" color="violet"/>
  <mirror id="flat" x="5" y="8.7" angle="0" length="4.4" allow="move rotate" rail="4.5,8.7 19,8.7"/>
  <target x="12" y="3.2" radius="0.7" needs="white"/>
  <wall x="5.4" y="2.4" width="10.8" height="4.8"/>
  <wall x="19.6" y="1.8" width="12.8" height="3.6"/>
  <wall x="12" y="0.6" width="2.4" height="1.2"/>
  <tray>
    <curved-mirror id="dish" angle="180" radius="32" span="17"/>
  </tray>
  <solution>
    <move piece="dish" x="23.5" y="8.7"/>
    <move piece="flat" x="12" y="8.7"/>
    <rotate piece="flat" angle="45"/>
  </solution>
</puzzle>
