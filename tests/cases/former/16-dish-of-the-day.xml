<!-- A hollow mirror gathers parallel beams to one point, at one distance only, which a flat mirror can fold round a corner. -->
<puzzle format="1" id="dish-of-the-day" title="Dish of the Day" width="24" height="13.5" requires="dish double-duty"
        intro="A curved mirror gathers light. White is all seven colours together."
        nudge="Watch where the colours cross. Carry that point to the target, by way of the flat mirror.">
  <laser x="2" y="11.9" color="red"/>
  <laser x="2" y="11.1" color="orange"/>
  <laser x="2" y="10.3" color="yellow"/>
  <laser x="2" y="9.5" color="green"/>
  <laser x="2" y="8.7" color="cyan"/>
  <laser x="2" y="7.9" color="blue"/>
  <laser x="2" y="7.1" color="violet"/>
  <wall x="6" y="5.6" width="12" height="0.8"/>
  <wall x="2.5" y="2.6" width="5" height="5.2"/>
  <mirror id="flat" x="14.4" y="2.6" angle="160" length="6" allow="rotate"/>
  <target x="7.5" y="3.8" radius="0.8" needs="white"/>
  <tray>
    <curved-mirror id="dish" angle="180" radius="35" span="13" allow="rotate"/>
  </tray>
  <solution>
    <move piece="dish" x="19" y="9.5"/>
    <rotate piece="dish" angle="207"/>
    <rotate piece="flat" angle="21"/>
  </solution>
</puzzle>
