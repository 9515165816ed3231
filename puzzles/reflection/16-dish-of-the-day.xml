<!-- A hollow mirror gathers parallel beams to one point, at one distance only. -->
<puzzle format="1" id="dish-of-the-day" title="Dish of the Day" width="24" height="13.5" tutorial="true" requires="dish double-duty"
        intro="A curved mirror gathers light. White is all seven colours together."
        nudge="Watch where the colours cross. Carry that point to the target.">
  <laser x="2" y="11.9" color="red"/>
  <laser x="2" y="11.1" color="orange"/>
  <laser x="2" y="10.3" color="yellow"/>
  <laser x="2" y="9.5" color="green"/>
  <laser x="2" y="8.7" color="cyan"/>
  <laser x="2" y="7.9" color="blue"/>
  <laser x="2" y="7.1" color="violet"/>
  <wall x="6" y="5.6" width="12" height="0.8"/>
  <wall x="9.9" y="1.5" width="0.8" height="3"/>
  <wall x="14.9" y="1.5" width="0.8" height="3"/>
  <target x="12.4" y="2.6" radius="0.5" needs="white"/>
  <tray>
    <curved-mirror id="dish" angle="180" radius="20" span="22" allow="rotate"/>
  </tray>
  <solution>
    <move piece="dish" x="19" y="9.5"/>
    <rotate piece="dish" angle="203"/>
  </solution>
</puzzle>
