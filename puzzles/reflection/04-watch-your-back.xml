<!-- Two mirrors must each shade a dark target with their backs, which rules out both short ways to the target. -->
<!-- Foothold: a mirror stops its stray beam only while it lies nearly flat. -->
<!-- Lure: either of the long mirrors can send green straight home, but then a stray beam gets past it. -->
<puzzle format="1" id="watch-your-back" title="Watch Your Back" width="24" height="14" requires="bank" intro="These mirrors shine on one side only. A dark target must stay unlit." nudge="Find the angles at which each long mirror stops its stray beam. Where can green go then?">
  <laser x="2" y="4" color="green"/>
  <laser x="8.5" y="1.3" angle="90" color="red"/>
  <laser x="15.5" y="12.7" angle="270" color="violet"/>
  <mirror id="low" x="7" y="4" angle="75" length="4" one-sided="true" allow="rotate"/>
  <mirror id="high" x="17" y="10" angle="200" length="4" one-sided="true" allow="rotate"/>
  <mirror id="bank" x="20.5" y="3.5" angle="10" length="3" one-sided="true" allow="rotate"/>
  <target x="3.5" y="10.5" radius="1.1" needs="green"/>
  <target x="8.5" y="12" needs="dark"/>
  <target x="15.5" y="2" needs="dark"/>
  <wall x="12" y="2.5" width="2" height="5"/>
  <wall x="12" y="11.5" width="2" height="5"/>
  <wall x="2.5" y="1" width="5" height="2"/>
  <wall x="21.5" y="13" width="5" height="2"/>
  <solution>
    <rotate piece="low" angle="15.5"/>
    <rotate piece="high" angle="164.6"/>
    <rotate piece="bank" angle="48"/>
  </solution>
</puzzle>
