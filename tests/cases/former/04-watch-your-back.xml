<!-- Each mirror must shade a dark target with its back, which rules out both short ways to the target. -->
<puzzle format="1" id="watch-your-back" title="Watch Your Back" width="24" height="14" requires="bank" intro="These mirrors shine on one side only. A dark target must stay unlit." nudge="Find the angles at which each mirror stops its stray beam. Where can green go then?">
  <laser x="2" y="4" color="green"/>
  <laser x="8.5" y="1.3" angle="90" color="red"/>
  <laser x="15.5" y="12.7" angle="270" color="violet"/>
  <mirror id="low" x="7" y="4" angle="75" length="4" one-sided="true" allow="rotate"/>
  <mirror id="high" x="17" y="10" angle="200" length="4" one-sided="true" allow="rotate"/>
  <mirror id="bank" x="20.5" y="3.5" angle="48" length="2.4" one-sided="true"/>
  <target x="3.5" y="10.5" radius="0.9" needs="green"/>
  <target x="8.5" y="12" needs="dark"/>
  <target x="15.5" y="2" needs="dark"/>
  <wall x="12" y="2.5" width="2" height="5"/>
  <wall x="12" y="11.5" width="2" height="5"/>
  <wall x="2.5" y="1" width="5" height="2"/>
  <wall x="21.5" y="13" width="5" height="2"/>
  <solution>
    <rotate piece="low" angle="15.5"/>
    <rotate piece="high" angle="164.6"/>
  </solution>
</puzzle>
