<!-- A mirror must shrink to let one beam by, but not so far that it drops another. -->
<puzzle format="1" id="narrow-escape" title="Narrow Escape" intro="Pull the square handle to resize. A target wants exactly its colours.">
  <laser x="3" y="8.2" color="green"/>
  <laser x="3" y="7" color="red"/>
  <laser x="3" y="6.3" color="blue"/>
  <mirror id="m" x="16" y="7" angle="70" length="6" allow="rotate resize" min-size="1" max-size="7"/>
  <target x="15.65" y="14.5" radius="0.9" needs="red blue"/>
  <target x="28" y="8.2" radius="0.7" needs="green"/>
  <solution>
    <rotate piece="m" angle="45"/>
    <resize piece="m" size="2.7"/>
  </solution>
</puzzle>
