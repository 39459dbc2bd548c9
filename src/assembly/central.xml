<!-- The signed jars and poms, as the bundle that Maven Central takes. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>central</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>target/central</directory>
      <outputDirectory/>
      <includes>
        <include>**/${project.version}/*</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
