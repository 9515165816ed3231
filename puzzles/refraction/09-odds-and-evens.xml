<!-- A pipe keeps the heading of a beam that bounces an even number of times, and mirrors the rest. -->
<puzzle format="1" id="odds-and-evens" title="Odds and Evens" width="32" height="18" requires="long-pipe short-pipe total-internal-reflection" max-internal-reflections="16" nudge="Get every beam into the end of the pipe. One bounce more sends a beam the other way.">
  <laser x="2.2" y="13.15" angle="315" color="yellow"/>
  <laser x="1.3" y="14.7" angle="315" color="cyan"/>
  <laser x="2.85" y="13.8" angle="315" color="red"/>
  <prism id="long-pipe" x="10.1" y="6" angle="20" points="-5.1,-1.2 5.1,-1.2 5.1,1.2 -5.1,1.2" index="1.45" dispersion="0" allow="move rotate" rail="10.1,5 10.1,14"/>
  <prism id="short-pipe" x="24" y="10" angle="30" points="-4,-0.9 4,-0.9 4,0.9 -4,0.9" index="1.45" dispersion="0" allow="move rotate" rail="24,2 24,11"/>
  <target x="21" y="15.9" radius="0.6" needs="yellow"/>
  <target x="30.3" y="2.7" radius="0.6" needs="red"/>
  <target x="30.3" y="7.3" radius="0.6" needs="cyan"/>
  <wall x="9" y="17.25" width="18" height="1.5"/>
  <wall x="28" y="17.25" width="8" height="1.5"/>
  <wall x="9" y="0.75" width="18" height="1.5"/>
  <solution>
    <move piece="long-pipe" x="10.1" y="11"/>
    <rotate piece="long-pipe" angle="0"/>
    <move piece="short-pipe" x="24" y="5.6"/>
    <rotate piece="short-pipe" angle="0"/>
  </solution>
</puzzle>
