<!-- Four lasers are always firing at the dark target, and three mirrors must take them all, so one takes two neighbours near the hub. -->
<puzzle format="1" id="a-moments-peace" title="A Moment's Peace" nudge="Near the hub one mirror can catch two neighbours. Which two targets suit such a pair?" requires="double-duty">
  <repeat count="3" x="16" y="9" turn="-120" delay="-9.6" interval="3.2">
    <laser at="6.5@105" angle="285" color="red" period="4.8" pulse="1.6"/>
  </repeat>
  <repeat count="3" x="16" y="9" turn="-120" delay="-8.8" interval="3.2">
    <laser at="6.5@75" angle="255" color="yellow" period="4.8" pulse="1.6"/>
  </repeat>
  <repeat count="3" x="16" y="9" turn="-120" delay="-8" interval="3.2">
    <laser at="6.5@45" angle="225" color="cyan" period="4.8" pulse="1.6"/>
  </repeat>
  <repeat count="3" x="16" y="9" turn="-120" delay="-7.2" interval="3.2">
    <laser at="6.5@15" angle="195" color="violet" period="4.8" pulse="1.6"/>
  </repeat>
  <target x="16" y="9" radius="0.6" needs="dark"/>
  <target x="28.5" y="13.3" radius="0.7" needs="yellow"/>
  <target x="28.5" y="7.7" radius="0.7" needs="red"/>
  <target x="4" y="15" radius="0.7" needs="cyan"/>
  <target x="4" y="3.5" radius="0.7" needs="violet"/>
  <tray>
    <mirror id="first" length="2.8" allow="rotate"/>
    <mirror id="second" length="2.8" allow="rotate"/>
    <mirror id="third" length="2.8" allow="rotate"/>
  </tray>
  <solution>
    <move piece="first" x="16" y="11.2"/>
    <rotate piece="first" angle="133.5"/>
    <move piece="second" x="16.6" y="6.8"/>
    <rotate piece="second" angle="126"/>
    <move piece="third" x="15.1" y="5.6"/>
    <rotate piece="third" angle="132.9"/>
  </solution>
</puzzle>
