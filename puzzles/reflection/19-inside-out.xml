<!-- One curve does both jobs: its back spreads one bundle while its hollow gathers another. -->
<puzzle format="1" id="inside-out" title="Inside Out" requires="dish both-faces"
        nudge="The hollow side gathers and the back spreads. Fix the meeting point first, then the size.">
  <laser x="2" y="8.6" color="red"/>
  <laser x="2" y="7.8" color="orange"/>
  <laser x="2" y="7" color="yellow"/>
  <laser x="2" y="6.2" color="green"/>
  <laser x="2" y="5.4" color="cyan"/>
  <laser x="2" y="4.6" color="blue"/>
  <laser x="30" y="8.2" angle="180" color="red"/>
  <laser x="30" y="5.8" angle="180" color="violet"/>
  <curved-mirror id="dish" x="23" y="7" angle="180" radius="7" span="36" allow="move rotate resize" min-size="6" max-size="18"/>
  <target x="21.7" y="15.4" needs="red"/>
  <target x="19.4" y="16" needs="orange"/>
  <target x="17" y="16.2" needs="yellow"/>
  <target x="14.6" y="16" needs="green"/>
  <target x="12.2" y="15.6" needs="cyan"/>
  <target x="10" y="14.8" needs="blue"/>
  <target x="16.75" y="2.4" needs="red violet"/>
  <wall x="4.5" y="11.5" width="9" height="1"/>
  <wall x="28" y="11.5" width="8" height="1"/>
  <wall x="5.5" y="2.5" width="11" height="1"/>
  <wall x="27" y="2.5" width="10" height="1"/>
  <solution>
    <move piece="dish" x="17" y="7"/>
    <rotate piece="dish" angle="315"/>
    <resize piece="dish" size="13"/>
  </solution>
</puzzle>
