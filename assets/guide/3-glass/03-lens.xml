<puzzle format="1" title="Bulging lens" width="14" height="7"
        intro="It bends beams toward its axis. The rounder it is, the sooner they meet.">
  <laser x="1.5" y="4.5" color="red"/>
  <laser x="1.5" y="3.5" color="green"/>
  <laser x="1.5" y="2.5" color="blue"/>
  <lens id="it" x="3.5" y="3.5" angle="90" radius="5" allow="move"/>
  <target x="11.5" y="3.5" needs="red green blue"/>
  <solution>
    <move piece="it" x="6.5" y="3.5"/>
  </solution>
</puzzle>
