<puzzle format="1" title="Curved mirror" width="14" height="7"
        intro="Its hollow side gathers beams together, and its bulging side spreads them.">
  <laser x="1.5" y="4.3" color="red"/>
  <laser x="1.5" y="3.5" color="green"/>
  <laser x="1.5" y="2.7" color="blue"/>
  <curved-mirror id="it" x="11" y="3.5" angle="190" radius="8" span="26" allow="rotate"/>
  <solution>
    <rotate piece="it" angle="168"/>
    <wait seconds="1"/>
    <rotate piece="it" angle="80"/>
    <rotate piece="it" angle="15"/>
  </solution>
</puzzle>
